name: profenofos
kind: input
category: treatment
aliases: [profenophos, curacron]
facts:
  description: Profenofos is a toxic organophosphate insecticide used in cotton against bollworms, mealybug and thrips, and not permitted in some countries.
  uses: Use profenofos only on crops on its label, with full protective clothing. Do not spray it in midday heat or mix it with other products, as leaves can scorch and redden.
