name: Sahiwal
kind: livestock
category: ruminant
aliases: [Sahiwal cow]
facts:
  description:
    - The Sahiwal is a calm, reddish-brown zebu that stands heat and ticks.
    - Sahiwal cows are docile, resist heat and ticks and give milk of about 4.5–5% fat on modest feed. Many let down their milk only with the calf present.
  origin: The Sahiwal comes from the Punjab of Pakistan and India.
  uses: Sahiwals are among the best zebu dairy cows, with milk of 4.5–5% fat.
  milk_yield: 7–15 L
  yield: A Sahiwal cow gives about 1,600–2,800 litres in a lactation.
  weight: 320–450 kg for cows
relations:
  is_a: [cattle]
