name: ethion
kind: input
category: treatment
aliases: [fosmite]
facts:
  description: Ethion is a highly toxic organophosphate insecticide and miticide used on cotton against whitefly and bollworms, and not permitted in many countries.
  uses: Use ethion only where it is registered, with full protective clothing, following the label. Flonicamid, pyriproxyfen and spiromesifen are safer choices for whitefly in cotton.
