export const channels = {
  warnings: {
    draftOrderedToo:
      'The buyer has now ordered {{order}} in the store too. Cancel one of the two, so that it is not sent twice.',
  },
}
