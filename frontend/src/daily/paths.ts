/** The address of a day's page. */
export const dailyPath = (variant: string, date: string) =>
  `/daily/?${new URLSearchParams({ variant, date })}`;
