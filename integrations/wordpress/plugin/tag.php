<?php

/** Writes a board's tag. Nothing that a writer gives becomes anything but an attribute's value. */

declare(strict_types=1);

namespace BlokusBoard;

/** Escapes brackets and line ends too, so that later filters find no shortcode or paragraph in it. */
function escaped(string $text): string
{
    $html = htmlspecialchars($text, ENT_QUOTES | ENT_SUBSTITUTE, 'UTF-8');
    return strtr($html, ['[' => '&#91;', ']' => '&#93;', "\r" => '', "\n" => '&#10;']);
}

/** Why a board cannot have this attribute, or null if it can. */
function objection(string $name, string $value, array $known): ?string
{
    if (!in_array($name, [...$known['switches'], ...$known['values'], 'id', 'lang', 'dir'], true)) {
        return "\"$name\" is no attribute of a board. Put quotes around a value with spaces.";
    }
    // Readers must not be made to contact another host.
    if ($name === 'server') {
        return 'This plugin has no live play.';
    }
    $isOwnFile = preg_match('~^/[\w%-]~', $value) || strpos($value, home_url('/')) === 0;
    return $name === 'src' && !$isOwnFile ? 'src must be a file of this site.' : null;
}

/** @param array<string, string> $attributes */
function board_tag(array $attributes, string $class = ''): string
{
    static $known;
    $known ??= wp_json_file_decode(__DIR__ . '/attributes.json', ['associative' => true]);

    $written = '';
    foreach ($attributes as $name => $value) {
        $objection = objection((string) $name, $value, $known);
        if ($objection) {
            return '<p>This Blokus board cannot be shown: ' . escaped($objection) . '</p>';
        }
        // A minifier would turn loop="false" into loop, and controls="none" into controls.
        if (!in_array($name, $known['switches'], true) || strtolower(trim($value)) !== 'false') {
            $written .= sprintf(' %s="%s"', $name === 'controls' ? 'data-controls' : $name, escaped($value));
        }
    }

    $sentence = escaped($attributes['caption'] ?? '') . sprintf(
        ' <a href="%s">See this Blokus board in a browser.</a>',
        esc_url(get_permalink() ?: home_url('/'))
    );
    if (is_feed() || doing_filter('get_the_excerpt')) {
        return "<p>$sentence</p>";
    }
    wp_enqueue_script('blokus-board');
    // The element hides the sentence, which is for readers without scripts.
    return "<div $class><blokus-board$written><span slot=\"fallback\">$sentence</span></blokus-board></div>";
}

/** The block keeps its attributes as URL-encoded JSON, which the filter for Authors' HTML leaves alone. */
function render_block(array $block): string
{
    $attributes = json_decode(rawurldecode($block['board'] ?? ''), true);
    return is_array($attributes)
        ? board_tag(array_filter($attributes, 'is_string'), get_block_wrapper_attributes())
        : '';
}
