// A value as a list of forms, each of which refers only to earlier ones.
#include "cgt/encoding.h"

#include <xxhash.h>

#include "cgt/form_map.h"

enum { VERSION = 1, CHECKSUM_BYTES = 4 };

typedef struct {
    fc_cgt *cgt;
    fc_buffer *bytes;
    fc_form_map places; // an unsigned form to its place in the list, held as a centre
} encoder;

static uint32_t checksum(const void *data, size_t size) {
    return XXH32(data, size, 0);
}

static void put_reference(encoder *e, fc_value g) {
    fc_value place;
    if (fc_value_is_numberish(g))
        fc_buffer_put_unsigned(e->bytes, 2 * (uint64_t)g.form);
    else if (fc_form_map_find(&e->places, g.form & ~(uint32_t)FC_FORM_NEGATED, &place))
        fc_buffer_put_unsigned(e->bytes,
                               4 * (uint64_t)place.centre + 2 * (g.form & FC_FORM_NEGATED) + 1);
    int64_t numerator;
    unsigned exponent;
    fc_dyadic_split(g.centre, &numerator, &exponent);
    fc_buffer_put_signed(e->bytes, numerator);
    fc_buffer_put_unsigned(e->bytes, exponent);
}

static void put_form(encoder *e, uint32_t form) {
    fc_value place;
    if (form <= FC_MAX_NIMBER)
        return;
    form &= ~(uint32_t)FC_FORM_NEGATED;
    if (fc_form_map_find(&e->places, form, &place) || !fc_cgt_enter(e->cgt))
        return;
    const fc_form *stored = fc_form_at(e->cgt, form);
    size_t count = (size_t)stored->counts[FC_LEFT] + stored->counts[FC_RIGHT];
    for (size_t i = 0; i < count; i++)
        put_form(e, stored->options[i].form);
    fc_cgt_leave(e->cgt);
    fc_buffer_put_unsigned(e->bytes, stored->counts[FC_LEFT]);
    fc_buffer_put_unsigned(e->bytes, stored->counts[FC_RIGHT]);
    for (size_t i = 0; i < count; i++)
        put_reference(e, fc_seen_by(i >= stored->counts[FC_LEFT], stored->options[i]));
    fc_form_map_add(e->cgt, &e->places, form, (fc_value){.centre = (int64_t)e->places.count});
}

bool fc_value_encode(fc_cgt *cgt, fc_value g, fc_buffer *bytes) {
    if (!fc_value_exists(g) || !fc_cgt_begin(cgt))
        return false;
    encoder e = {cgt, bytes, {0}};
    size_t start = bytes->size;
    fc_buffer_put_unsigned(bytes, VERSION);
    put_form(&e, g.form);
    fc_buffer_put_unsigned(bytes, 0);
    put_reference(&e, g);
    fc_form_map_free(&e.places);
    uint32_t sum = bytes->failed ? 0 : checksum(bytes->data + start, bytes->size - start);
    for (int i = 0; i < CHECKSUM_BYTES; i++)
        fc_buffer_add_char(bytes, (char)(sum >> 8 * i));
    if (bytes->failed)
        fc_cgt_fail(cgt, FC_CGT_MEMORY);
    return !cgt->failure;
}

// The forms read so far lie on the stack, from `first`.
typedef struct {
    fc_cgt *cgt;
    fc_reader reader;
    size_t first, form_count;
    bool trusted;
    const char *damage;
} decoder;

static fc_value damaged(decoder *d, const char *damage) {
    d->damage = d->damage ? d->damage : damage;
    return FC_NO_VALUE;
}

// Stops are checked when a form is whole: a centre may be finer than a valid number.
static fc_value read_reference(decoder *d) {
    uint64_t target = fc_read_unsigned(&d->reader);
    int64_t numerator = fc_read_signed(&d->reader);
    uint64_t exponent = fc_read_unsigned(&d->reader);
    fc_dyadic shift;
    if (d->reader.failed)
        return damaged(d, "it ends too early");
    if (exponent > FC_DYADIC_BITS + 1 ||
        __builtin_mul_overflow(numerator, FC_DYADIC_ONE >> exponent, &shift) ||
        !fc_dyadic_is_valid(fc_dyadic_floor(shift)))
        return damaged(d, "a number is out of range");
    if (target % 2 == 0)
        return target / 2 > FC_MAX_NIMBER ? damaged(d, "a nimber is out of range")
                                          : fc_value_numberish(shift, (unsigned)(target / 2));
    if (target / 4 >= d->form_count)
        return damaged(d, "a form refers to itself or to a later one");
    return fc_shift(fc_seen_by(target / 2 % 2, d->cgt->stack[d->first + target / 4]), shift);
}

// A form is centred, so its options' stops are all valid numbers, or all halfway between two.
static bool has_whole_stops(const fc_cgt *cgt, size_t left) {
    const fc_dyadic step = FC_DYADIC_ONE >> FC_DYADIC_BITS;
    for (size_t i = left; i < cgt->stack_size; i++)
        if ((fc_right_stop(cgt, cgt->stack[i]) - fc_right_stop(cgt, cgt->stack[left])) % step)
            return false;
    return true;
}

// Right's options are negated. An untrusted form is simplified, and must not shrink or move.
static fc_value make_form(decoder *d, size_t left, size_t right) {
    fc_cgt *cgt = d->cgt;
    size_t counts[2] = {right - left, cgt->stack_size - right};
    if (d->trusted)
        return fc_form_intern(cgt, cgt->stack + left, counts[0], cgt->stack + right, counts[1]);
    if (!has_whole_stops(cgt, left))
        return damaged(d, "a number is out of range");
    fc_dyadic stop = fc_right_stop(cgt, cgt->stack[left]);
    fc_draft_begin(cgt);
    for (size_t i = left; i < cgt->stack_size; i++)
        fc_draft_offer(cgt, i >= right, fc_shift(cgt->stack[i], i >= right ? stop : -stop), 0);
    fc_value g = fc_draft_finish(cgt);
    if (fc_value_exists(g) &&
        (fc_value_is_numberish(g) || g.centre != -stop || fc_move_count(cgt, g) != counts[0] ||
         fc_move_count(cgt, fc_minus(g)) != counts[1]))
        return damaged(d, "a form is not canonical");
    return fc_value_exists(g) ? fc_centred(g) : g;
}

static fc_value read_form(decoder *d, uint64_t left_count) {
    fc_cgt *cgt = d->cgt;
    uint64_t right_count = fc_read_unsigned(&d->reader);
    size_t left = cgt->stack_size;
    bool whole = true;
    for (uint64_t i = 0; i < left_count && whole; i++)
        whole = fc_cgt_push(cgt, read_reference(d));
    size_t right = cgt->stack_size;
    for (uint64_t i = 0; i < right_count && whole; i++)
        whole = fc_cgt_push(cgt, fc_value_negate(read_reference(d)));
    for (size_t i = left; i < right && right_count == 0 && whole; i++)
        whole = fc_cgt_push(cgt, cgt->stack[i]);
    fc_value g = whole ? make_form(d, left, right) : FC_NO_VALUE;
    cgt->stack_size = left;
    return g;
}

static bool strip_checksum(fc_bytes *bytes) {
    if (bytes->size <= CHECKSUM_BYTES)
        return false;
    bytes->size -= CHECKSUM_BYTES;
    const unsigned char *tail = (const unsigned char *)bytes->data + bytes->size;
    uint32_t sum = 0;
    for (int i = 0; i < CHECKSUM_BYTES; i++)
        sum |= (uint32_t)tail[i] << 8 * i;
    return sum == checksum(bytes->data, bytes->size);
}

static fc_value read_value(decoder *d, fc_bytes bytes) {
    fc_cgt *cgt = d->cgt;
    if (!strip_checksum(&bytes))
        return damaged(d, "its checksum is wrong");
    d->reader = fc_reader_of(bytes);
    if (fc_read_unsigned(&d->reader) != VERSION)
        return damaged(d, "its version is unknown");
    d->first = cgt->stack_size;
    bool whole = fc_cgt_begin(cgt);
    for (uint64_t left_count; whole && (left_count = fc_read_unsigned(&d->reader)); d->form_count++)
        whole = fc_cgt_push(cgt, read_form(d, left_count));
    fc_value g = whole ? read_reference(d) : FC_NO_VALUE;
    cgt->stack_size = d->first;
    if (!fc_value_exists(g))
        return g;
    return fc_reader_has_more(&d->reader) ? damaged(d, "bytes follow it") : fc_checked(cgt, g);
}

fc_status fc_value_decode(fc_cgt *cgt, fc_bytes bytes, fc_value *g, fc_error *error) {
    decoder d = {.cgt = cgt};
    *g = read_value(&d, bytes);
    if (cgt->failure)
        return fc_cgt_report(cgt, error);
    return d.damage ? fc_fail(error, FC_BAD_INPUT, "damaged value: %s", d.damage) : FC_OK;
}

fc_value fc_value_decode_trusted(fc_cgt *cgt, fc_bytes bytes) {
    decoder d = {.cgt = cgt, .trusted = true};
    fc_value g = read_value(&d, bytes);
    return d.damage ? fc_cgt_fail(cgt, FC_CGT_DAMAGED) : g;
}
