// Help, made from the table of commands.
#pragma once

#include <stdio.h>

#include "commands/command.h"

void print_overview(FILE *stream);
void print_command_help(const fc_command *command);
