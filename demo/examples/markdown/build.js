// Stands in for any blog engine that lets HTML through its Markdown.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { marked } from 'marked';

const page = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>Corner to corner</title>
<script defer src="blokus-board.js"></script>
${marked(readFileSync('post.md', 'utf8'))}`;

cpSync('node_modules/blokus-board/dist/blokus-board.js', 'dist/blokus-board.js');
writeFileSync('dist/index.html', page);
