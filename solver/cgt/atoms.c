// In canonical form, up-star is {0,* | 0}, and every other n * up + *k with n > 0 is
// {0 | (n - 1) * up + *k + *}.
#include "cgt/atoms.h"

#include "cgt/forms.h"

// Whether g is {0 | reply}, relative to its centre.
static bool is_zero_or(const fc_cgt *cgt, uint32_t form, fc_value *reply) {
    fc_option_list left = fc_form_options(cgt, form);
    fc_option_list right = fc_form_options(cgt, fc_form_negate(form));
    *reply = fc_minus(right.items[0]);
    return left.count == 1 && right.count == 1 && fc_value_equal(left.items[0], FC_ZERO);
}

static bool is_up_star(const fc_cgt *cgt, uint32_t form) {
    fc_option_list left = fc_form_options(cgt, form);
    fc_option_list right = fc_form_options(cgt, fc_form_negate(form));
    return left.count == 2 && right.count == 1 && fc_value_equal(left.items[0], FC_ZERO) &&
           fc_value_equal(left.items[1], fc_value_nimber(1)) &&
           fc_value_equal(right.items[0], FC_ZERO);
}

static bool recognise_ups(const fc_cgt *cgt, fc_value g, fc_atom *atom) {
    for (unsigned ups = 0; g.centre == 0 && g.radius == 0; ups++) {
        if (fc_value_is_numberish(g) || is_up_star(cgt, g.form)) {
            atom->ups = (int)ups + !fc_value_is_numberish(g);
            atom->nimber = (fc_value_is_numberish(g) ? g.form : 1) ^ (ups & 1);
            return true;
        }
        if (!is_zero_or(cgt, g.form, &g))
            break;
    }
    return false;
}

static bool recognise_tiny(const fc_cgt *cgt, fc_value g, fc_atom *atom) {
    fc_value threat;
    if (!is_zero_or(cgt, g.form, &threat) || fc_value_is_numberish(threat) ||
        fc_move_count(cgt, threat) != 1 || fc_move_count(cgt, fc_minus(threat)) != 1)
        return false;
    fc_value gain = fc_move(cgt, fc_minus(threat), 0);
    if (!fc_value_equal(fc_move(cgt, threat, 0), FC_ZERO) || !fc_value_is_number(gain))
        return false;
    atom->tiny = gain.centre;
    return true;
}

bool fc_atom_recognise(const fc_cgt *cgt, fc_value g, fc_atom *atom) {
    *atom = (fc_atom){.number = g.centre};
    for (fc_player side = FC_LEFT; side <= FC_RIGHT && g.radius == 0; side++) {
        fc_value small = fc_seen_by(side, fc_centred(g));
        if (recognise_ups(cgt, small, atom) || recognise_tiny(cgt, small, atom)) {
            atom->ups = side == FC_LEFT ? atom->ups : -atom->ups;
            atom->tiny = side == FC_LEFT ? atom->tiny : -atom->tiny;
            return true;
        }
    }
    return false;
}

static fc_value make_simple(fc_cgt *cgt, fc_value left, fc_value right) {
    return fc_value_make(cgt, &left, 1, &right, 1);
}

fc_value fc_value_ups(fc_cgt *cgt, int ups, unsigned nimber) {
    if (ups < 0)
        return fc_value_negate(fc_value_ups(cgt, -ups, nimber));
    fc_value g = fc_value_nimber(nimber ^ (ups & 1));
    for (int n = 0; n < ups; n++) {
        const fc_value left[] = {FC_ZERO, fc_value_nimber(1)};
        g = fc_value_make(cgt, left, fc_value_equal(g, FC_ZERO) ? 2 : 1, &g, 1);
    }
    return g;
}

fc_value fc_value_tiny(fc_cgt *cgt, fc_value g) {
    return make_simple(cgt, FC_ZERO, make_simple(cgt, FC_ZERO, fc_value_negate(g)));
}

fc_value fc_value_up_series(fc_cgt *cgt, int n) {
    fc_value g = FC_ZERO;
    for (; n > 0; n--)
        g = make_simple(cgt, g, fc_value_nimber(1));
    return g;
}
