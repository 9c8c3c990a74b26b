/*
 * A fingerprint of how the game plays, which every replay carries. A test fails when play changes
 * and this does not; tests/scripts/renew-rules-mark then brings it up to date.
 */
#ifndef SKERRY_RECORDING_RULES_MARK_H
#define SKERRY_RECORDING_RULES_MARK_H

#define RULES_MARK "2bf6816b6a5258a5"

#endif
