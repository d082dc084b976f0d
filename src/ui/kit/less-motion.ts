/** For what a style sheet cannot hold back: vibration, and animation that a script starts. */
export const wantsLessMotion = (): boolean => matchMedia('(prefers-reduced-motion)').matches;
