"""Who someone is: people, their tokens and cookies, and the random codes behind them."""
