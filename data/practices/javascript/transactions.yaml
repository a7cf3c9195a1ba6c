title: Keep every write inside its transaction
description: >-
  A write that does not name the transaction runs on another connection. A rollback leaves it standing, and it can wait
  forever for a lock that the transaction holds.
bad: |
  export function ship(sequelize, order, stock) {
    return sequelize.transaction(async (transaction) => {
      await order.save({ transaction });
      await stock.save();
    });
  }
good: |
  export function ship(sequelize, order, stock) {
    return sequelize.transaction(async (transaction) => {
      await order.save({ transaction });
      await stock.save({ transaction });
    });
  }
trade_offs: >-
  A record of a failed attempt must survive the rollback, and so belongs outside on purpose.
links:
  - https://sequelize.org/docs/v6/other-topics/transactions/
related: [javascript/query_parameters]
