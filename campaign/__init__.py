"""The domain and its storage. `campaign.service` is the way in."""
