/* --replay --verify: says whether a recording is of a game that the rules allow. */
#include "cli/commands.h"
#include "cli/output.h"
#include "recording/verdict.h"

Status command_verify(const Options *options, Error *error)
{
    Text report = {0};
    Verdict verdict = verdict_on_file(options->file, &report, error);
    if (verdict == VERDICT_VERIFIED)
        return status_of(output_finish(&report, error));
    return verdict == VERDICT_UNDECIDED ? STATUS_UNDECIDED : STATUS_FAILED;
}
