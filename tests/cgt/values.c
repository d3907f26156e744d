#include "cgt/values.h"

#include "cgt/forms.h"

int open_values(void **state) {
    fc_forms *forms = fc_forms_create(256 << 20);
    *state = forms ? fc_cgt_create(forms) : NULL;
    return *state ? 0 : -1;
}

int close_values(void **state) {
    fc_cgt *cgt = *state;
    fc_forms *forms = cgt->forms;
    fc_cgt_destroy(cgt);
    fc_forms_destroy(forms);
    return 0;
}

fc_value parsed(fc_cgt *cgt, const char *text) {
    fc_value g;
    fc_error error;
    if (fc_value_parse(cgt, text, &g, &error) != FC_OK)
        fail_msg("%.200s: %s", text, error.message);
    return g;
}

fc_value random_value(fc_cgt *cgt, fc_random *random, int depth, bool all_small) {
    if (depth == 0 || fc_random_below(random, 6) == 0) {
        bool zero = all_small || fc_random_below(random, 3) == 0;
        fc_dyadic x = (fc_random_below(random, 9) - 4) * FC_DYADIC_ONE;
        x /= 1 << fc_random_below(random, 2);
        return fc_value_numberish(zero ? 0 : x, (unsigned)fc_random_below(random, 6) / 2);
    }
    fc_value options[2][3];
    size_t counts[2];
    for (fc_player side = FC_LEFT; side <= FC_RIGHT; side++) {
        counts[side] = 1 + (size_t)fc_random_below(random, 5) / 2;
        for (size_t i = 0; i < counts[side]; i++) {
            // A bonus for moving keeps most games from being numbers.
            int bonus = all_small ? 0 : fc_random_below(random, 3) * (side == FC_LEFT ? 1 : -1);
            options[side][i] = fc_value_add(cgt, random_value(cgt, random, depth - 1, all_small),
                                            fc_value_integer(bonus));
        }
    }
    return fc_value_make(cgt, options[FC_LEFT], counts[FC_LEFT], options[FC_RIGHT],
                         counts[FC_RIGHT]);
}
