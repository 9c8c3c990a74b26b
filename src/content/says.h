/* A row's figures are written once, as numerals in its description, so the two cannot differ. */
#ifndef SKERRY_CONTENT_SAYS_H
#define SKERRY_CONTENT_SAYS_H

enum { ROW_FIGURES = 3 };

/* clang-format off */
/* NOLINTBEGIN(bugprone-macro-parentheses): the pieces are string literals, to be joined */
#define SAYS(words)                 .description = words
#define SAYS1(a, x, b)              .description = a #x b, .figures = {x}
#define SAYS2(a, x, b, y, c)        .description = a #x b #y c, .figures = {x, y}
#define SAYS3(a, x, b, y, c, z, d)  .description = a #x b #y c #z d, .figures = {x, y, z}
/* NOLINTEND(bugprone-macro-parentheses) */
/* clang-format on */

#endif
