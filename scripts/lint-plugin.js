/** `**` rounds differently from engine to engine, and no built-in rule bans an operator. */
const noExponent = {
  create(context) {
    const report = (node) => {
      if (node.operator !== '**' && node.operator !== '**=') return;
      context.report({ node, message: '`**` differs between engines. Multiply instead.' });
    };
    return { BinaryExpression: report, AssignmentExpression: report };
  },
};

export default { meta: { name: 'setpiece' }, rules: { 'no-exponent': noExponent } };
