name: drought stress
kind: disease
category: disorder
aliases: [underwatering, under watering, underwatered, water stress, lack of water, leaf scorch]
hosts: [plants]
facts:
  description: Drought stress sets in when a plant loses water faster than its roots can replace it.
  symptoms:
    - Leaves droop, curl and turn dry, brown and crispy at the tips and edges while the soil is dry.
    - Potting mix shrinks from the pot, which feels light.
    - Growth stalls, flowers and fruit drop, and lawns turn blue-grey and then straw-coloured.
    - Maize and rice leaves roll tightly by midday, and older leaves yellow and die first.
    - Tree leaves scorch brown round the margins and between the veins in hot, dry weather, and fall early.
    - A pot plant goes limp and recovers within hours of watering, while a thirsty succulent has thin, wrinkled leaves.
  cause: Drought stress comes from too little or too shallow watering, hot wind, sandy soil or cramped roots.
  prevention: Water deeply rather than little and often, mulch and add organic matter.
  treatment: Soak the root zone slowly, or stand a dry pot in water for half an hour, and hold off feeding until the plant recovers.
relations:
  controlled_by: [watering, mulch, drip irrigation]
