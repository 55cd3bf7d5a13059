// The home page's second script, which it fetches once it has been drawn.

export { startShowcase } from "../components/home/showcase.tsx";
