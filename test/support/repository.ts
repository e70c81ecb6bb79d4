import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { checkout, Project } from './project.js';

/** Makes a repository of the checkout as it stands, so that what is not yet committed is tested too. */
export async function copyRepository(folder: string): Promise<Project> {
  const listed = await new Project(checkout).run('git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard');
  const copy = new Project(folder);
  for (const name of listed.split('\0')) if (name && existsSync(join(checkout, name))) copy.copy(name, name);
  await copy.run('git', 'init', '--initial-branch=main');
  await copy.run('git', 'add', '.');
  const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false'];
  await copy.run('git', ...settings.flatMap((setting) => ['-c', setting]), 'commit', '--quiet', '-m', 'Copy');
  return copy;
}
