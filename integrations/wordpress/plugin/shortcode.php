<?php

/** Reads [blokus puzzle="daily"], and [blokus mode="diagram"]…[/blokus] with a board's text inside. */

declare(strict_types=1);

namespace BlokusBoard;

/**
 * WordPress's own pattern would let a [blokus] with no end take in everything up to the next one's,
 * and would stop at a bracket in a quoted value, which every record has. It may not reach into a tag,
 * where the rest of a value would become markup.
 */
const SHORTCODE = '~(?<before>\[?)\[blokus(?=[\s/\]]|\x{a0})(?<attributes>(?:"[^"<]*+"|[^\]<])*+)\]'
    . '(?:(?<text>(?:[^\[]++|\[(?!/?blokus\b))*+)\[/blokus\])?(?<after>\]?)~u';

const ATTRIBUTE = '~([^\s=/]+)(?:\s*=\s*(?|"([^"]*)"|\'([^\']*)\'|[“„”]([^"]*?)[”“″](?=\s|$)|([^\s"\']+)))?~u';

/** The text that the writer saw in the editor. */
function plain_text(string $html): string
{
    $lines = preg_replace('~(<br\s*/?>|</p>)\r?\n?~i', "\n", $html);
    $text = preg_replace('~</?(p|pre|code|span|div)\b[^>]*>~i', '', $lines);
    return html_entity_decode($text, ENT_QUOTES | ENT_HTML5, 'UTF-8');
}

/**
 * Also WordPress's own callback, for a theme or page builder that calls do_shortcode() itself.
 *
 * @param array<string|int, string>|string $given A bare switch has a number for its key.
 */
function render_shortcode($given, ?string $text): string
{
    $attributes = [];
    foreach ($given ?: [] as $name => $value) {
        $attributes[strtolower(is_int($name) ? $value : $name)] = is_int($name) ? '' : plain_text($value);
    }
    return board_tag(trim((string) $text) === '' ? $attributes : ['position' => plain_text($text)] + $attributes);
}

function replace_shortcode(array $found): string
{
    // As with every shortcode, doubled brackets show it as it is typed.
    if ($found['before'] && $found['after']) {
        return strtr(substr($found[0], 1, -1), ['[' => '&#91;', ']' => '&#93;']);
    }
    preg_match_all(ATTRIBUTE, str_replace('&nbsp;', ' ', $found['attributes']), $pairs);
    $board = render_shortcode(array_combine($pairs[1], $pairs[2]), $found['text']);
    return $found['before'] . $board . $found['after'];
}

function replace_shortcodes(?string $content): ?string
{
    if (strpos((string) $content, '[blokus') === false) {
        return $content;
    }
    // One inside a tag is no shortcode: there, a board's quotes would end a value and begin markup.
    $guarded = wp_replace_in_html_tags($content, ['[blokus' => '&#91;blokus', '[/blokus' => '&#91;/blokus']);
    return preg_replace_callback(SHORTCODE, __NAMESPACE__ . '\replace_shortcode', $guarded) ?? $content;
}
