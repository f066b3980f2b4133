/** Debian's WordPress and MariaDB, in a folder of their own and on loopback alone. */
import { execFileSync, spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir, userInfo } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { freePort } from '../support/browsers.js';

export const PASSWORD = 'corner to corner';

async function whenWorking(attempt) {
  for (let tries = 1; ; tries++) {
    try {
      return await attempt();
    } catch (error) {
      if (tries === 300) throw error;
      await sleep(200);
    }
  }
}

/** A new blog with the users `admin` and `author`. `php` runs code in it, and returns what it prints. */
export async function startWordPress() {
  const folder = mkdtempSync(join(tmpdir(), 'blokus-wordpress-'));
  const [data, socket, root] = ['data', 'socket', 'root'].map((name) => join(folder, name));
  const url = `http://127.0.0.1:${await freePort()}`;
  const services = [];
  const start = (command, args, env = {}) =>
    services.push(
      spawn(command, args, { stdio: 'ignore', detached: true, env: { ...process.env, ...env } }),
    );
  const stop = () => {
    // PHP's workers are in its process group.
    for (const { pid } of services.splice(0)) process.kill(-pid, 'SIGKILL');
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  };
  process.on('exit', stop);

  const database = ['--no-defaults', `--datadir=${data}`, `--user=${userInfo().username}`];
  execFileSync('mariadb-install-db', [...database, '--skip-test-db'], { stdio: 'ignore' });
  start('/usr/sbin/mariadbd', [
    ...database,
    `--socket=${socket}`,
    '--skip-networking',
    '--skip-grant-tables',
  ]);
  await whenWorking(() =>
    execFileSync('mariadb', ['--no-defaults', '-S', socket, '-e', 'CREATE DATABASE blog'], {
      stdio: 'ignore',
    }),
  );

  execFileSync('cp', ['-rL', '/usr/share/wordpress', root]);
  mkdirSync(join(root, 'wp-content/plugins'), { recursive: true });
  const settings = {
    DB_NAME: 'blog',
    DB_USER: 'root',
    DB_PASSWORD: '',
    DB_HOST: `localhost:${socket}`,
    DB_CHARSET: 'utf8mb4',
    WP_HOME: url,
    WP_SITEURL: url,
    FS_METHOD: 'direct',
    DISABLE_WP_CRON: true,
    WP_HTTP_BLOCK_EXTERNAL: true,
    WP_DEBUG: true,
    WP_DEBUG_DISPLAY: false,
    WP_DEBUG_LOG: join(folder, 'debug.log'),
  };
  writeFileSync(
    join(root, 'wp-config.php'),
    `<?php
    foreach (json_decode('${JSON.stringify(settings)}') as $name => $value) define($name, $value);
    $table_prefix = 'wp_';
    require_once ABSPATH . 'wp-settings.php';`,
  );

  const php = (code, before = '') =>
    execFileSync('php', ['-r', `${before} require '${root}/wp-load.php'; ${code}`], {
      encoding: 'utf8',
    });
  php(
    `require ABSPATH . 'wp-admin/includes/upgrade.php';
    add_filter('pre_wp_mail', '__return_true');
    wp_install('A blog', 'admin', 'admin@example.com', false, '', '${PASSWORD}');
    wp_insert_user(['user_login' => 'author', 'user_pass' => '${PASSWORD}', 'role' => 'author']);
    update_option('show_avatars', 0);`,
    `define('WP_INSTALLING', true);`,
  );
  start('php', ['-d', 'opcache.enable_cli=1', '-S', new URL(url).host, '-t', root], {
    PHP_CLI_SERVER_WORKERS: '3',
  });
  await whenWorking(() => fetch(`${url}/wp-login.php`));
  return { url, php, stop, log: settings.WP_DEBUG_LOG };
}
