name: blister beetle
kind: pest
category: insect
hosts: [pigeon pea, mung bean, pearl millet, okra, hibiscus, tomato, potato, alfalfa, cowpea]
facts:
  description: Blister beetles are long, soft-bodied beetles, often banded black and red, that eat flowers and can blister skin.
  symptoms:
    - Blister beetles sit openly on the crop eating buds and flowers, so fewer pods set.
    - Long, soft beetles, black with red or orange bands, or grey or striped, arrive in groups and chew petals and leaves.
  treatment: To control blister beetles in pulses, collect them in the cool of the morning with a net or gloves and drop them into soapy water. Never crush them on skin or bale them into hay. Sprays seldom pay.
