// A step of the build: writes the manual page and the shell completion from the table of commands.
#include <stdio.h>
#include <string.h>

#include "commands/runtime/runtime.h"

// Lines become paragraphs' text. A leading \& keeps one that begins with a dot from being a
// request.
static void put_roff(FILE *page, const char *text) {
    for (bool line_start = true; *text; line_start = *text++ == '\n') {
        if (line_start)
            fputs(*text == '\n' ? ".PP" : "\\&", page);
        const char *escape = *text == '\\'   ? "\\e"
                             : *text == '-'  ? "\\-"
                             : *text == '\'' ? "\\(aq"
                                             : NULL;
        if (escape)
            fputs(escape, page);
        else
            fputc(*text, page);
    }
}

static void put_options(FILE *page, const fc_option *options) {
    for (const fc_option *option = options; option && option->name; option++) {
        fputs(".TP\n\\fB\\-\\-", page);
        put_roff(page, option->name);
        fputs("\\fR ", page);
        put_roff(page, option->value ? option->value : "");
        fputc('\n', page);
        put_roff(page, option->help);
        if (option->fallback)
            fprintf(page, " (default: %s)", option->fallback);
        fputc('\n', page);
    }
}

static void put_command(FILE *page, const fc_command *command) {
    fprintf(page, ".SS \"fourcol %s ", command->name);
    put_roff(page, command->usage);
    fputs("\"\n", page);
    put_roff(page, command->summary);
    fputs(".\n", page);
    put_roff(page, command->details ? command->details : "");
    fputc('\n', page);
    for (int array = 0; array < FC_MOST_OPTION_ARRAYS; array++)
        put_options(page, command->options[array]);
    fputs(".PP\n.EX\n", page);
    put_roff(page, command->examples);
    fputs("\n.EE\n", page);
}

static void put_manual(FILE *page) {
    fprintf(
        page,
        ".TH FOURCOL 1 \"\" \"fourcol %s\"\n.SH NAME\n"
        "fourcol, fourcol\\-check \\- solve cylindrical Connect Four and map\\-colouring games\n"
        ".SH SYNOPSIS\n.B fourcol\nCOMMAND [ARGUMENT...] [OPTION...]\n.br\n"
        ".B fourcol\\-check\nFILE...\n.SH DESCRIPTION\n"
        "fourcol runs alone, with threads, or under mpirun or srun.\n"
        "fourcol\\-check checks its plain certificates, and shares no code with its searches.\n"
        ".SH COMMANDS\n",
        fc_version());
    const fc_command *command;
    for (size_t index = 0; (command = fc_command_at(index)); index++)
        put_command(page, command);
    fputs(".SH OPTIONS OF EVERY COMMAND\n", page);
    put_options(page, fc_common_options);
    fputs(
        ".SH EXIT STATUS\n0 done, 1 refuted, 2 bad input or usage, 3 undecided within the limits,\n"
        "4 a file could not be read or written, 5 stopped with work saved.\n",
        page);
}

static void put_words(FILE *script, const char *choices) {
    for (; *choices; choices++)
        fputc(*choices == '|' ? ' ' : *choices, script);
}

static void put_command_words(FILE *script, const fc_command *command) {
    fc_options options = {0};
    fc_declare_options(&options, command);
    const fc_option *const *all = (const void *)options.declared.data;
    size_t count = options.declared.size / sizeof(const fc_option *);
    for (size_t index = 0; index < count; index++) {
        if (strchr(all[index]->name, '.') || all[index]->kind != FC_OPTION_CHOICE)
            continue;
        fprintf(script, "    '%s --%s') words='", command->name, all[index]->name);
        put_words(script, all[index]->value);
        fputs("' ;;\n", script);
    }
    for (int heuristics = 1; heuristics >= 0; heuristics--) {
        fprintf(script, heuristics ? "    '%s --set') words='" : "    '%s '*) words='--help",
                command->name);
        for (size_t index = 0; index < count; index++)
            if ((strchr(all[index]->name, '.') != NULL) == heuristics)
                fprintf(script, heuristics ? " %s=" : " --%s", all[index]->name);
        fputs("' ;;\n", script);
    }
    fc_options_free(&options);
}

static void put_completion(FILE *script) {
    fputs("# Bash completion for fourcol.\n_fourcol() {\n    local words=\n"
          "    case \"${COMP_WORDS[1]} $3\" in\n",
          script);
    const fc_command *command;
    for (size_t index = 0; (command = fc_command_at(index)); index++)
        put_command_words(script, command);
    fputs("    esac\n    [ \"$COMP_CWORD\" != 1 ] || words='", script);
    for (size_t index = 0; (command = fc_command_at(index)); index++)
        fprintf(script, " %s", command->name);
    fputs("'\n    # Anything but an option is probably a file, which bash completes itself.\n"
          "    [[ $words != --* || $2 == -* ]] || words=\n"
          "    mapfile -t COMPREPLY < <(compgen -W \"$words\" -- \"$2\")\n"
          "    [[ ${COMPREPLY[0]:-} != *= ]] || compopt -o nospace\n}\n"
          "complete -o default -F _fourcol fourcol\n",
          script);
}

static bool write_with(void (*put)(FILE *), const char *path) {
    FILE *file = fopen(path, "w");
    if (file)
        put(file);
    return file && fclose(file) == 0;
}

int main(int argc, char **argv) {
    return !(argc == 3 && write_with(put_manual, argv[1]) && write_with(put_completion, argv[2]));
}
