"""The only writers. Each action is one transaction.

An action raises `Refusal` and changes nothing, or commits before it returns. It announces its
change on commit, through `save_revision`, `raise_revisions` or `log.append`.
"""
