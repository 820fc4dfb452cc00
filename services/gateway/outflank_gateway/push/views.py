"""Subscriptions, from the profile service to their owner."""

from outflank.profile.v1 import push_pb2 as pb
from outflank_gateway.push import schema


def subscription_view(subscription: pb.Subscription) -> schema.Subscription | None:
    if not subscription.endpoint:
        return None
    return schema.Subscription(endpoint=subscription.endpoint, language=subscription.language)
