// The reactions' pictures, drawn on a grid of 24, since not every system has an emoji font.

const SKIN = 'fill="#f6c64f" stroke="#a8741a" stroke-width=".8"';
const EYES = '<path d="M8.5 9v1.2M15.5 9v1.2" stroke-width="2.2"/>';

const face = (features: string) => `<circle cx="12" cy="12" r="10.5" ${SKIN}/>${features}`;

const hand = (transform: string) =>
  `<path transform="${transform}" ${SKIN} d="M8 13V7a1.1 1.1 0 0 1 2.2 0v5V5.6a1.1 1.1 0 0 1 2.2 0V12
  6.4a1.1 1.1 0 0 1 2.2 0V12 8.4a1.1 1.1 0 0 1 2.2 0V16c0 7-8.3 7-10 2l-2.3-4.5c-.6-1.6 1.1-2.3 2-.9L8 15z"/>`;

export const REACTION_PICTURES: Record<string, string> = {
  clap: `${hand("translate(3.2 .4)rotate(-14 12 16)")}${hand("translate(-.4 1.4)rotate(-30 12 16)")}
    <path d="M7 3.2 6.5 1M3.8 4.8 2.2 3.2M10.5 2.6l.7-1.8" stroke="#d9822b"/>`,
  wow: face(`${EYES}<path d="M6.5 6.6l2.5-1M17.5 6.6l-2.5-1"/>
    <ellipse cx="12" cy="16.2" rx="2" ry="2.6" fill="#4a2f0b"/>`),
  think: face(`${EYES}<path d="M6.2 6.2q2-1.8 4.2-.2M14 7h3.5M9.5 16.5l6-1.6"/>`),
  laugh: face(`<path d="M6.5 10q2-3 4 0M13.5 10q2-3 4 0"/>
    <path d="M6.5 13.5h11a5.5 5.5 0 0 1-11 0z" fill="#8c2f1b"/><path d="M8 14.6h8" stroke="#fff"/>`),
  ouch: face(`<path d="M6.5 7.5 10 9.2 6.5 11M17.5 7.5 14 9.2l3.5 1.8"/>
    <rect x="6" y="13.8" width="12" height="4.6" rx="2.3" fill="#fff" stroke-width="1"/>
    <path d="M9.3 14v4M12 14v4M14.7 14v4" stroke-width=".7"/>`),
  heart: `<path d="M12 21.5C6 17 2 13.5 2 8.5 2 2.5 10 1.5 12 7c2-5.5 10-4.5 10 1.5 0 5-4 8.5-10 13z"
    fill="#e5484d" stroke="#a82c22" stroke-width=".8"/><path d="M5 8.5Q5 6 7.3 5.8" stroke="#ffd0cc"/>`,
};
