import { z } from "zod";

const count = z.number().int().min(1);

const allowance = z.strictObject({
  tokens: count.optional().describe("Tokens, in and out."),
  cost: z.number().positive().optional().describe("In the currency of the model's `price`."),
});

export type Allowance = z.infer<typeof allowance>;

export const limitsSettings = z
  .strictObject({
    messagesPerMinute: z
      .strictObject({
        customer: count.default(30).describe("From one customer."),
        address: count.default(120).describe("From one network address."),
        total: count.default(6000).describe("From all customers."),
      })
      .prefault({})
      .describe("Messages that customers send themselves. A message about danger always passes."),
    requestsPerMinute: z
      .strictObject({
        address: count.default(1200).describe("From one address, by anyone but staff."),
        staff: count.default(120_000).describe("By one admin or operator, or one of their keys."),
      })
      .prefault({})
      .describe("HTTP requests of any kind."),
    streamsPerAddress: count
      .default(100)
      .describe("Customers' streams that one address may hold open on one server."),
    spendingPerDay: z
      .strictObject({
        customer: allowance.default({}).describe("For one customer."),
        address: allowance
          .default({ tokens: 2_000_000 })
          .describe("For the customers who write from one address."),
        total: allowance.default({}).describe("For all conversations."),
      })
      .prefault({})
      .describe("Past one of these, until midnight UTC, the agent does without the chat model."),
  })
  .prefault({});

export type LimitsSettings = z.infer<typeof limitsSettings>;
