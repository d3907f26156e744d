// A value as a list of forms, each of which refers only to earlier ones.
#include "cgt/encoding.h"

#include <xxhash.h>

#include "cgt/forms.h"
#include "table/map.h"

enum { VERSION = 1, CHECKSUM_BYTES = 4 };

typedef struct {
    fc_cgt *cgt;
    fc_buffer *bytes;
    fc_map places; // of the unsigned forms in the list
} encoder;

static uint32_t checksum(const void *data, size_t size) {
    return XXH32(data, size, 0);
}

// As fc_buffer_put_unsigned, into room that is already there.
static uint32_t list_form(encoder *e, uint32_t form);

// A listed value has the number of its target in place of its form.
static fc_value listed(encoder *e, fc_value g) {
    if (fc_value_is_numberish(g))
        g.form *= 2;
    else
        g.form = 4 * list_form(e, g.form & ~(uint32_t)FC_FORM_NEGATED) +
                 2 * (g.form & FC_FORM_NEGATED) + 1;
    return g;
}

// Writes the listed values on the stack from `first`, and pops them.
static void put_references(encoder *e, size_t first) {
    enum { LONGEST_REFERENCE = 16 };
    fc_cgt *cgt = e->cgt;
    size_t start = e->bytes->size;
    unsigned char *room = fc_buffer_extend(e->bytes, (cgt->stack_size - first) * LONGEST_REFERENCE);
    unsigned char *next = room;
    for (size_t i = first; room && i < cgt->stack_size; i++) {
        int zeros = __builtin_ctzll((uint64_t)fc_grain(cgt, cgt->stack[i].centre));
        int64_t numerator = cgt->stack[i].centre >> zeros;
        next = fc_write_unsigned(next, cgt->stack[i].form);
        next = fc_write_unsigned(next, (uint64_t)numerator << 1 ^ (uint64_t)(numerator >> 63));
        next = fc_write_unsigned(next, (uint64_t)(__builtin_ctzll((uint64_t)fc_one(cgt)) - zeros));
    }
    if (room)
        fc_buffer_truncate(e->bytes, start + (size_t)(next - room));
    cgt->stack_size = first;
}

// Returns the form's place in the list, where it is added after its options unless it is there.
static uint32_t list_form(encoder *e, uint32_t form) {
    fc_cgt *cgt = e->cgt;
    fc_bytes key = {&form, sizeof form};
    int32_t place = fc_map_find(&e->places, key);
    if (place != FC_NOT_IN_MAP || !fc_cgt_enter(cgt))
        return (uint32_t)place;
    const fc_form *stored = fc_form_at(cgt, form);
    size_t first = cgt->stack_size, left_count = stored->counts[FC_LEFT];
    for (size_t i = 0; i < left_count + stored->counts[FC_RIGHT]; i++)
        fc_cgt_push(cgt, listed(e, fc_seen_by(i >= left_count, stored->options[i])));
    fc_cgt_leave(cgt);
    fc_buffer_put_unsigned(e->bytes, left_count);
    fc_buffer_put_unsigned(e->bytes, stored->counts[FC_RIGHT]);
    put_references(e, first);
    if ((place = fc_map_add(&e->places, key)) == FC_NOT_IN_MAP)
        fc_cgt_fail(cgt, FC_CGT_MEMORY);
    return (uint32_t)place;
}

bool fc_values_encode(fc_cgt *cgt, const fc_value *values, size_t count, fc_buffer *bytes) {
    if (!fc_cgt_begin(cgt))
        return false;
    encoder e = {cgt, bytes, {.key_size = sizeof(uint32_t)}};
    size_t start = bytes->size, first = cgt->stack_size;
    fc_buffer_put_unsigned(bytes, VERSION);
    for (size_t i = 0; i < count; i++)
        fc_cgt_push(cgt, listed(&e, values[i]));
    fc_buffer_put_unsigned(bytes, 0);
    put_references(&e, first);
    fc_map_free(&e.places);
    uint32_t sum = bytes->failed ? 0 : checksum(bytes->data + start, bytes->size - start);
    for (int i = 0; i < CHECKSUM_BYTES; i++)
        fc_buffer_add_char(bytes, (char)(sum >> 8 * i));
    if (bytes->failed)
        fc_cgt_fail(cgt, FC_CGT_MEMORY);
    return !cgt->failure;
}

bool fc_value_encode(fc_cgt *cgt, fc_value g, fc_buffer *bytes) {
    return fc_value_exists(g) && fc_values_encode(cgt, &g, 1, bytes);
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
    uint64_t target = fc_read_unsigned(&d->reader), zigzag = fc_read_unsigned(&d->reader);
    uint64_t exponent = fc_read_unsigned(&d->reader);
    int64_t numerator = (int64_t)(zigzag >> 1) ^ -(int64_t)(zigzag & 1);
    fc_dyadic shift;
    if (d->reader.failed)
        return damaged(d, "it ends too early");
    if (exponent > FC_DYADIC_BITS + 1 - d->cgt->scale ||
        __builtin_mul_overflow(numerator, fc_one(d->cgt) >> exponent, &shift) ||
        !fc_dyadic_is_valid(fc_dyadic_floor(shift)))
        return fc_cgt_fail(d->cgt, FC_CGT_OVERFLOW);
    if (target % 2 == 0)
        return target / 2 > FC_MAX_NIMBER ? damaged(d, "a nimber is out of range")
                                          : fc_value_numberish(shift, (unsigned)(target / 2));
    if (target / 4 >= d->form_count)
        return damaged(d, "a form refers to itself or to a later one");
    return fc_plus_number(fc_seen_by(target / 2 % 2, d->cgt->stack[d->first + target / 4]), shift);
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
    fc_value known = fc_form_find(cgt, (fc_option_list){cgt->stack + left, counts[0]},
                                  (fc_option_list){cgt->stack + right, counts[1]});
    if (fc_value_exists(known))
        return known;
    if (d->trusted)
        return fc_form_intern(cgt, cgt->stack + left, counts[0], cgt->stack + right, counts[1]);
    if (!has_whole_stops(cgt, left))
        return damaged(d, "a number is out of range");
    fc_dyadic stop = fc_right_stop(cgt, cgt->stack[left]);
    fc_draft_begin(cgt, FC_EXACTLY);
    for (size_t i = left; i < cgt->stack_size; i++)
        fc_draft_offer(cgt, i >= right, fc_plus_number(cgt->stack[i], i >= right ? stop : -stop),
                       0);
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

// Afterwards there is damage, a failure, or `count` values.
static void read_values(decoder *d, fc_bytes bytes, fc_value *values, size_t count) {
    fc_cgt *cgt = d->cgt;
    if (!strip_checksum(&bytes))
        damaged(d, "its checksum is wrong");
    d->reader = fc_reader_of(bytes);
    if (fc_read_unsigned(&d->reader) != VERSION)
        damaged(d, "its version is unknown");
    d->first = cgt->stack_size;
    bool whole = fc_cgt_begin(cgt) && !d->damage;
    for (uint64_t left_count; whole && (left_count = fc_read_unsigned(&d->reader)); d->form_count++)
        whole = fc_cgt_push(cgt, read_form(d, left_count));
    for (size_t i = 0; i < count; i++) {
        values[i] = whole ? read_reference(d) : FC_NO_VALUE;
        whole = fc_value_exists(values[i]) && fc_value_exists(fc_checked(cgt, values[i]));
    }
    cgt->stack_size = d->first;
    if (whole && fc_reader_has_more(&d->reader))
        damaged(d, "bytes follow it");
}

static fc_status decode(fc_cgt *cgt, fc_bytes bytes, bool any_scale, fc_value *g, fc_error *error) {
    decoder d;
    do {
        d = (decoder){.cgt = cgt};
        read_values(&d, bytes, g, 1);
    } while (any_scale && fc_cgt_coarsen(cgt));
    if (!cgt->failure && !d.damage)
        return FC_OK;
    *g = FC_NO_VALUE;
    return cgt->failure ? fc_cgt_report(cgt, error)
                        : fc_fail(error, FC_BAD_INPUT, "damaged value: %s", d.damage);
}

fc_status fc_value_decode(fc_cgt *cgt, fc_bytes bytes, fc_value *g, fc_error *error) {
    return decode(cgt, bytes, false, g, error);
}

fc_status fc_stored_value_print(fc_cgt *cgt, fc_bytes bytes, fc_value_style style, fc_buffer *text,
                                bool *truncated, fc_error *error) {
    fc_value g;
    fc_status status = decode(cgt, bytes, true, &g, error);
    if (status == FC_OK && !fc_value_print(cgt, g, style, text, truncated))
        status = fc_cgt_report(cgt, error);
    cgt->scale = 0;
    return status;
}

bool fc_values_decode_trusted(fc_cgt *cgt, fc_bytes bytes, fc_value *values, size_t count) {
    decoder d = {.cgt = cgt, .trusted = true};
    read_values(&d, bytes, values, count);
    if (d.damage)
        fc_cgt_fail(cgt, FC_CGT_DAMAGED);
    return !cgt->failure;
}

fc_value fc_value_decode_trusted(fc_cgt *cgt, fc_bytes bytes) {
    fc_value g;
    return fc_values_decode_trusted(cgt, bytes, &g, 1) ? g : FC_NO_VALUE;
}
