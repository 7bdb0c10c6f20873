/** Whether the person has asked their system for little motion. */
export const isCalm = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
