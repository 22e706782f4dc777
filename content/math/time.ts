export const TICKS_PER_SECOND = 60;

/** The ticks it takes for this much time to pass. The margin keeps 12.05 s at 723 ticks. */
export const ticksOf = (seconds: number): number => Math.max(0, Math.ceil(seconds * TICKS_PER_SECOND - 1e-6));

export const secondsOf = (ticks: number): number => ticks / TICKS_PER_SECOND;

/** How long a person takes to answer what they see. */
export const REACTION_SECONDS = 0.25;
