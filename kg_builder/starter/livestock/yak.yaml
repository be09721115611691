name: yak
kind: livestock
category: ruminant
scientific_name: Bos grunniens
aliases: [याक, 牦牛]
facts:
  description:
    - The yak is a long-haired relative of cattle, adapted to cold pastures at 3,000–5,000 m.
    - Yaks live at about 3,000–5,000 m on the Tibetan plateau and the Himalaya, and grunt instead of mooing. A cross with cattle is a dzo, whose males are sterile.
    - Yaks are adapted to high mountains by large lungs and hearts, a dense woolly undercoat and a long skirt of hair. Yaks stand -40 °C but suffer in heat above about 15 °C.
  family: Bovidae
  origin:
    - The yak was domesticated on the Tibetan Plateau.
    - Most of the world's yaks are kept in China, on the Tibetan Plateau.
  uses:
    - Yaks give milk, meat, fibre, hides and dung for fuel, and carry loads.
    - Yak milk has about 5.5–7.5% fat and is made into butter for Tibetan butter tea, and into hard chhurpi cheese. In Tibetan only the male is a yak; the female is a dri or nak.
  feed:
    - Yaks live on mountain grazing, and need hay and salt in winter to limit weight loss.
    - Yak calves need colostrum in their first hours and usually suckle through their first summer.
    - Yaks are herbivores that graze alpine grasses, sedges and herbs, with moss and lichen, and paw through snow to feed in winter.
  water: Give yaks unfrozen water every day.
  housing: Yaks need only a windbreak in winter, but must have shade in summer.
  temperature: Yaks stand cold down to about -40 °C, and begin to feel heat stress above about 13–15 °C.
  body_temperature: 37.5–39 °C
  reproduction: Yaks mate in late summer and often calve every second year; males from crosses with cattle are sterile.
  gestation: 250–270 days
  litter_size: 1 calf
  breeding_age: 24–48 months
  heat_cycle: 18–22 days
  weaning_age: 180–365 days
  longevity: 15–20 years
  weight: 200–300 kg for cows, and up to about 600 kg for bulls
  height: 1–1.4 m at the shoulder
  yield: A yak gives about 150–500 litres of milk in a lactation, with 5–7% fat.
  milk_yield: 1–3 L
  harvest: Comb out a yak's soft undercoat as it sheds in late spring.
  diseases:
    - The main diseases of yaks are foot-and-mouth disease, brucellosis, haemorrhagic septicaemia and calf scours.
    - Foot-and-mouth disease is notifiable, so call a vet at once if a yak drools, goes lame or has blisters.
  pests: The main parasites of yaks are gut worms, liver fluke, warble flies, ticks and lice.
  toxicity: Monkshood, rhododendron, ragwort, locoweed and yew poison yaks.
  varieties: Yak breeds include the Jiulong, Maiwa and Tianzhu White, and crosses with cattle are called dzo.
