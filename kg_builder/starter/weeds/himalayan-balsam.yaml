name: himalayan balsam
kind: weed
category: broadleaf weed
scientific_name: Impatiens glandulifera
facts:
  description: Himalayan balsam is an invasive annual up to 2.5 m tall, with pink, helmet-shaped flowers and exploding pods.
  symptoms: Himalayan balsam crowds river banks and leaves them bare in winter.
  control: Pull Himalayan balsam, or cut it below the lowest joint, before it seeds. Repeat for two or three years, working downstream.
