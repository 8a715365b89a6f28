// What the build knows of this release. It writes this file anew.

/** @typedef {{ parts: string[], bytes: number }} Download A packed file in parts, from the site's root. */

/** The program and its font. @type {Record<string, Download>} */
export const early = {};

/** @type {Record<string, Download>} */
export const shipped = {};
