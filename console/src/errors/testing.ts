import { plain, type Wording } from "./wording.js";

export const TESTING_ERRORS: Record<string, Wording> = {
  unknown_trial: plain("This trial has ended. Start over.", "这次试聊已结束，请从头开始。"),
  trial_changed: plain(
    "The trial was changed meanwhile, perhaps in another window. Try again.",
    "这次试聊刚被改动过，可能是在另一个窗口。请再试一次。",
  ),
  trial_full: plain(
    "This trial holds too many files. Start over.",
    "这次试聊里的文件太多了，请从头开始。",
  ),
  no_stand_in: plain(
    "A test never really makes a call that changes something.",
    "测试不会真的执行会改动数据的调用。",
  ),
  replay_running: plain("This draft is being replayed already.", "这份草稿已经在回放了。"),
};
