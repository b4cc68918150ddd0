"""What people own: packs, money, the market and treasure."""
