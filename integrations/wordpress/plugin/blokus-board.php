<?php

/**
 * Plugin Name: Blokus Board
 * Description: A Blokus game, daily puzzle, lesson or diagram in any post, as a block or a shortcode.
 * Version: {{version}}
 * Requires at least: 6.1
 * Requires PHP: 7.4
 * License: MIT
 * Update URI: false
 */

declare(strict_types=1);

namespace BlokusBoard;

defined('ABSPATH') || exit;

require_once __DIR__ . '/tag.php';
require_once __DIR__ . '/shortcode.php';

add_action('init', function (): void {
    ['Version' => $version] = get_file_data(__FILE__, ['Version' => 'Version']);
    $url = fn (string $path): string => add_query_arg('ver', $version, plugins_url($path, __FILE__));

    wp_register_script('blokus-board', $url('split/loader.js'), [], null, true);
    wp_register_script(
        'blokus-board-block',
        $url('block.js'),
        ['wp-block-editor', 'wp-blocks', 'wp-components', 'wp-element'],
        null
    );
    wp_localize_script('blokus-board-block', 'blokusBoardScripts', [
        'loader' => $url('split/loader.js'),
        'editor' => $url('editor.js'),
    ]);
    add_shortcode('blokus', __NAMESPACE__ . '\render_shortcode');
    register_block_type(__DIR__, ['render_callback' => __NAMESPACE__ . '\render_block']);
});

// WordPress before 6.5 has no function that enqueues a module.
add_filter('script_loader_tag', function (string $tag, string $handle, string $src): string {
    return $handle === 'blokus-board' ? wp_get_script_tag(['type' => 'module', 'src' => $src]) : $tag;
}, 10, 3);

// An excerpt then has each board's sentence.
add_filter('excerpt_allowed_blocks', fn (array $names): array => [...$names, 'blokus-board/board']);
add_filter('strip_shortcodes_tagnames', fn (array $names): array => array_diff($names, ['blokus']));

// Before embeds, typography and paragraphs, which come at 8 and 10 and would all alter a board's text.
foreach (['the_content', 'widget_text_content', 'widget_block_content'] as $filter) {
    add_filter($filter, __NAMESPACE__ . '\replace_shortcodes', 7);
}
