/**
 * Goes up whenever the same scenario and seed would play out differently. A share link carries it, so that
 * its reader is told when the run is not the one that its maker saw.
 */
export const RULES_EDITION = 5;
