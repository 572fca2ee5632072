"""What has become of things since their author described them."""
