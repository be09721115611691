name: azalea leaf gall
kind: disease
category: fungus
hosts: [azalea, rhododendron, camellia]
facts:
  description: Azalea leaf gall is a fungal swelling of young leaves in wet springs.
  symptoms: New leaves become thick, fleshy and pale green or pink, then turn powdery white.
  treatment: Pick off and bin the galls before they turn white; the shrub is not seriously harmed.
