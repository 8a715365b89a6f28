// What the build knows of this release. It writes this file anew.

/** @typedef {{ parts: string[], bytes: number }} Download A gzip file in parts, from the site's root. */

/** @type {Download} */
export const program = { parts: [], bytes: 0 };

/** @type {Record<string, Download>} */
export const shipped = {};
