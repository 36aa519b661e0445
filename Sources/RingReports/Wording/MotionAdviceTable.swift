import RingResults

/// Each framework's usual cause of a cut in an entrance, an exit or a move, and its fix.
let motionAdviceTable: [Fault: [Platform: Advice]] = [
  .popsInOrOut: [
    .swiftUI: entry(
      "The view is inserted or removed outside an animation. A `.transition` alone animates nothing.",
      "Change the state inside `withAnimation`. If only the exit cuts, give the view a `.zIndex`, so that it does not "
        + "leave behind its siblings.",
      "swift", "showsToast.toggle()", "withAnimation { showsToast.toggle() }"),
    .uiKit: entry(
      "`isHidden` and `removeFromSuperview()` take effect at once, and so does `animated: false`.",
      "Animate `alpha` or `transform`, and remove the view when that has finished.",
      "swift", "toast.removeFromSuperview()",
      "UIView.animate(withDuration: 0.25) {\n  toast.alpha = 0\n} completion: { _ in\n  toast.removeFromSuperview()\n}"
    ),
    .compose: entry(
      "A plain `if` adds or removes the content, perhaps round an `AnimatedVisibility`, or the device's animator scale "
        + "is 0.",
      "Pass the condition to `AnimatedVisibility`, and keep that in the composition.",
      "kotlin", "if (isShown) Toast()", "AnimatedVisibility(isShown) { Toast() }"),
    .androidViews: entry(
      "The view's `visibility` is set with no transition, or the device's animator scale is 0.",
      "Begin a transition on its parent first, and turn animators on for the recorded test.",
      "kotlin", "toast.isVisible = true",
      "TransitionManager.beginDelayedTransition(parent)\ntoast.isVisible = true"),
    .flutter: entry(
      "A plain `if` or a `Visibility` adds or removes the widget, so an implicit animation inside it has no old value.",
      "Keep an animated widget in the tree, and change its value or its child.",
      "dart", "if (isShown) const Toast()",
      "AnimatedSwitcher(duration: Durations.medium2, child: isShown ? const Toast() : null)"),
    .reactNative: entry(
      "The component mounts or unmounts with no animation, or the device reduces motion, which Reanimated obeys by "
        + "default.",
      "Give it `entering` and `exiting` animations, and turn Reduce Motion off.",
      "jsx", "{isShown && <View style={toast} />}",
      "{isShown && <Animated.View entering={FadeIn} exiting={FadeOut} style={toast} />}"),
    .web: entry(
      "A CSS transition does not run for an element that was just added or had `display: none`, and an element that is "
        + "removed has no time to leave. The page may also obey `prefers-reduced-motion`.",
      "Give it a `@starting-style`, let `display` wait for the exit, and remove it only after `transitionend`.",
      "css", ".toast { transition: opacity 0.3s }",
      ".toast { transition: opacity 0.3s, display 0.3s allow-discrete }\n.toast[hidden] { opacity: 0 }\n"
        + "@starting-style { .toast { opacity: 0 } }"),
  ],
  .movesAtOnce: [
    .swiftUI: entry(
      "The order or the layout changes outside an animation, or the rows are identified by their index.",
      "Change it inside `withAnimation`, and give each row an id that stays with it.",
      "swift", "items.sort()", "withAnimation { items.sort() }"),
    .uiKit: entry(
      "`reloadData()` redraws every row where it belongs, and a constraint that changes is not animated by itself.",
      "Apply the difference with an animation, or call `layoutIfNeeded()` inside `UIView.animate`.",
      "swift", "tableView.reloadData()", "dataSource.apply(snapshot, animatingDifferences: true)"),
    .compose: entry(
      "The list's items have no keys or no `animateItem`, or the device's animator scale is 0.",
      "Key the items, and animate their placement.",
      "kotlin", "items(rows) { Row(it) }", "items(rows, key = { it.id }) { Row(it, Modifier.animateItem()) }"),
    .androidViews: entry(
      "`notifyDataSetChanged()` does not say what moved, or the device's animator scale is 0.",
      "Tell the adapter of the move, or let a `ListAdapter` find it.",
      "kotlin", "adapter.notifyDataSetChanged()", "adapter.notifyItemMoved(from, to)"),
    .flutter: entry(
      "The widget is laid out in its new place at once.",
      "Use the animated form of what places it, and keep its key.",
      "dart", "Positioned(top: top, child: row)",
      "AnimatedPositioned(top: top, duration: Durations.medium2, child: row)"),
    .reactNative: entry(
      "The layout changes with no layout animation, or the device reduces motion.",
      "Give the view a `layout` transition and a key that stays with it.",
      "jsx", "<View key={index} />", "<Animated.View key={item.id} layout={LinearTransition} />"),
    .web: entry(
      "A change of order or layout is not a change of style, so no CSS transition runs.",
      "Give each item a `view-transition-name` of its own, and make the change inside `startViewTransition`.",
      "js", "list.prepend(row);", "document.startViewTransition(() => list.prepend(row));"),
  ],
]
