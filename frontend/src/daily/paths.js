/** The address of a day's page. @param {string} variant @param {string} date */
export const dailyPath = (variant, date) => `/daily/?${new URLSearchParams({ variant, date })}`;
