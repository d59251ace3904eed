/** Starts the key of a scenario that a link holds. It stands apart so that the code for links loads only for one. */
export const LINK_PREFIX = 'link.';
