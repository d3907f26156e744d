// The lines "POSITION reply COLUMN..." of a certificate, looked up under the board's symmetries.
#pragma once

#include "board.h"
#include "set.h"

// The least image of a position as text, which is the same for all of its images.
typedef struct {
    ck_symmetry symmetry;
    size_t size;
    char text[CK_MAX_IMAGE];
} ck_image;

// Starts as {0}.
typedef struct {
    ck_set positions; // least images
    short *replies;   // `width` for each position, in the columns of its least image
    size_t reply_capacity;
    ck_board board; // working space
    ck_image image;
} ck_listing;

// A line of a listing, and how it fits a board.
typedef struct {
    long number; // -1 if the position is not listed
    ck_symmetry symmetry;
} ck_entry;

void ck_least_image(const ck_board *board, ck_image *image);

// Reads the rest of the certificate, and counts its positions in the verdict.
bool ck_read_listing(ck_reader *reader, ck_listing *listing);
ck_entry ck_look_up(ck_listing *listing, const ck_board *board);
// The listed reply to a move, both in the columns of the board that was looked up; -1 for '-'.
int ck_reply(const ck_listing *listing, ck_entry entry, int column);
void ck_listing_free(ck_listing *listing);
