import picomatch from 'picomatch';
import type { ProjectChange } from './changes';
import type { Level, PresetName, RuleName } from './check-names';
import type { Project } from './format';

const ALL = '**';

/** How one file is checked. */
export interface Policy {
  preset: PresetName;
  /** In place of the preset's own. */
  levels: Partial<Record<RuleName, Level | 'off'>>;
}

/** A glob that matches a folder covers all that is in it. */
function covers(glob: string, path: string): boolean {
  const pattern = glob.normalize().replace(/^\.?\/|\/$/g, '') || ALL;
  return picomatch.isMatch(path.normalize(), [pattern, `${pattern}/**`], { dot: true, nonegate: true });
}

export function isIgnored({ checks }: Project, path: string): boolean {
  return checks?.ignore?.some((glob) => covers(glob, path)) ?? false;
}

/** The last glob that covers a file chooses its preset. */
export function presetFor({ checks }: Project, path: string): PresetName | 'off' | undefined {
  return Object.entries(checks?.presets ?? {}).findLast(([glob]) => covers(glob, path))?.[1];
}

/** Absent for a file that is not to be checked. */
export function policyFor(project: Project, path: string, preset = presetFor(project, path)): Policy | undefined {
  return preset && preset !== 'off' && !isIgnored(project, path) ? { preset, levels: project.checks?.rules ?? {} } : undefined;
}

/** Gives a file a preset, and perhaps all others that have none of their own. What was chosen for those stays. */
export function choosePreset(project: Project, file: { path: string; glob: string }, preset: PresetName | 'off', forAll: boolean): ProjectChange[] {
  const others = Object.entries(project.checks?.presets ?? {}).filter(([glob]) => glob !== file.glob && !(forAll && glob === ALL));
  const presets = { ...forAll && { [ALL]: preset }, ...Object.fromEntries(others) };
  const suffices = (presetFor({ ...project, checks: { presets } }, file.path) ?? 'off') === preset;
  return [{ path: ['checks', 'presets'], value: suffices ? presets : { ...presets, [file.glob]: preset } }];
}
