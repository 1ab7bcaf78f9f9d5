export const amountText = { billion: ' M', million: ' jt', thousand: ' rb' };
