#include "render/glyphs.h"

#include <wchar.h>

typedef struct {
    uint32_t unicode, console, ascii;
} Glyph;

static const Glyph GLYPHS[] = {
    {U'─', U'─', '-'}, {U'│', U'│', '|'}, {U'┌', U'┌', '+'}, {U'┐', U'┐', '+'},  {U'└', U'└', '+'},
    {U'┘', U'┘', '+'}, {U'├', U'├', '+'}, {U'┤', U'┤', '+'}, {U'┬', U'┬', '+'},  {U'┴', U'┴', '+'},
    {U'┼', U'┼', '+'}, {U'╭', U'┌', '.'}, {U'╮', U'┐', '.'}, {U'╰', U'└', '\''}, {U'╯', U'┘', '\''},
    {U'═', U'═', '='}, {U'║', U'║', '#'}, {U'╔', U'╔', '#'}, {U'╗', U'╗', '#'},  {U'╚', U'╚', '#'},
    {U'╝', U'╝', '#'}, {U'█', U'█', '#'}, {U'▀', U'▀', '"'}, {U'▄', U'▄', '_'},  {U'░', U'░', ':'},
    {U'·', U'·', '.'}, {U'•', 'o', 'o'},  {U'●', 'X', 'X'},  {U'○', 'O', 'O'},   {U'✕', '%', '%'},
    {U'■', U'■', '#'}, {U'▲', '^', '^'},  {U'▼', 'v', 'v'},  {U'♥', 'V', 'V'},   {U'✦', '*', '*'},
    {U'←', '<', '<'},  {U'→', '>', '>'},  {U'↑', '^', '^'},  {U'↓', 'v', 'v'},   {U'‹', '<', '<'},
    {U'›', '>', '>'},  {U'…', '~', '~'},  {U'╌', U'─', '-'},
};

uint32_t glyph_for(Charset charset, uint32_t glyph)
{
    if (glyph < 0x80)
        return glyph >= ' ' && glyph < 0x7F ? glyph : '?';
    for (int i = 0; charset != CHARSET_UNICODE && i < COUNT(GLYPHS); i++) {
        if (GLYPHS[i].unicode == glyph)
            return charset == CHARSET_CONSOLE ? GLYPHS[i].console : GLYPHS[i].ascii;
    }
    return charset != CHARSET_ASCII && wcwidth((wchar_t)glyph) >= 0 ? glyph : '?';
}

int glyph_width(uint32_t glyph)
{
    return glyph < 0x80 ? 1 : clamp(wcwidth((wchar_t)glyph), 0, 2);
}
