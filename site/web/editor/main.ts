// The editor of a lesson's cells. The bundle "live" loads it when a reader first wants it.

import { load } from "../loader/load";
import { loadBook } from "./book";
import { Lesson } from "./lesson";

window.frontierEditor = Promise.all([loadBook(), load("codemirror")]).then(([book]) => new Lesson(book));
