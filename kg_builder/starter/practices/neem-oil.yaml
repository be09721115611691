name: neem oil
kind: input
category: treatment
aliases: [neem spray, neem extract, azadirachtin, neem seed kernel extract, NSKE, नीम का तेल, nimboli ark, neem kernel extract, neem ark]
facts:
  description:
    - Neem oil is a plant-based pesticide pressed from the seeds of the neem tree.
    - Neem seed kernel extract (NSKE) is a home-made spray that deters feeding and egg laying by caterpillars, hoppers and whitefly.
    - Neem seed kernel extract (NSKE) is a home-made spray against young caterpillars and sucking pests. Pound dried kernels, soak the powder overnight in a cloth bag, squeeze it out and add water and a little soap. Spray the same evening, as it does not keep.
  uses:
    - Neem oil works on aphids, whiteflies, mites, mealybugs and young caterpillars, and slows powdery mildew.
    - To make neem seed kernel extract, pound dried kernels, soak the powder in water overnight, strain it through cloth and add a little soap. Dilute it to the strength that your extension service advises and spray the same evening, while pests are young.
    - Use neem extract (azadirachtin, sold as Nimbecidine, Achook and others) at the first sign of aphids, whitefly, mites or young caterpillars, at any crop stage. Spray in the evening, wetting leaf undersides, and repeat about weekly, following the label. It acts slowly and will not stop a heavy attack.
    - Neem oil can be used on flowering plants such as strawberries if you spray at dusk, when bees have gone, and keep it off the open blooms. Wet spray can harm pollinators and mark petals. Treat only when there is a real pest, following the label.
  control:
    - Use a neem product approved locally, mixed as its label says, and wet both sides of the leaves in the evening.
    - Neem acts slowly and usually needs repeating about weekly; it does little against slugs, adult beetles or borers.
  temperature: Neem oil can scorch leaves in strong sun or above about 30 °C, so test it on a few first.
  harvest: Keep to the waiting time on the neem label, and wash produce before eating.
  storage: Use mixed neem spray the same day.
  toxicity: Neem oil is poisonous if swallowed, above all to children, and harms fish and any bees that are sprayed.
