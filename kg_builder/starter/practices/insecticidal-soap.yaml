name: insecticidal soap
kind: input
category: treatment
aliases: [soap spray, soapy water]
facts:
  description: Insecticidal soap is a spray of potassium soaps that kills soft-bodied pests on contact.
  uses: Insecticidal soap controls aphids, whiteflies, spider mites, thrips and young mealybugs.
  control:
    - Use an insecticidal soap approved locally, follow its label and wet the pests themselves, including under the leaves.
    - Soap has no effect once dry, so it usually needs repeating after 5–7 days.
    - Washing-up liquid is a detergent and is more likely than insecticidal soap to burn leaves.
  temperature: Do not spray soap in full sun, above about 30 °C or on wilted plants.
  toxicity: Insecticidal soap is of low risk to people and pets, but stings the eyes and can damage ferns and succulents.
