// The text of the whole course, which the build writes to assets/sections.js.
import { load } from "../loader/load";

export interface Section {
  /** From the top of the site. */
  url: string;
  lesson: string;
  /** Empty for the text before a lesson's first heading. */
  heading: string;
  text: string;
}

declare const frontierSections: Section[];

export async function loadSections(): Promise<Section[]> {
  await load("sections");
  return frontierSections;
}
