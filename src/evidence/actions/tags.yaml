# Classes of words. They decide nothing: the classifiers read them as features beside the words
# themselves, so that what is learnt of one word or language carries over to the others.
# Entries are patterns, parted by white space. `*` is any run of letters and `_` is a space.
# Run scripts/claims/fit.ts after any change.

grammar:
  not: >-
    not never cannot unable nothing nobody neither nor no(?!_(?:problem|worr|need|longer|extra|cost|charge|fee)) none
    *n't yet_to nunca nada ningún ninguna não nenhum* pas aucun* rien jamais nicht* kein* non nessun* niet geen не нет
    没(?!问题|关系) 未(?!来|.{1,3}的) 无法 不能 不会 不可 不了 并不 不支持 不予 先不 暂不 尚无 唔 冇 ません ない なかっ おらず かねま 않 못 없
  if: >-
    if once when (?<!hold_|moment_)while where whenever unless until whether after before provided assuming upon as_(?:soon|long)_as in_case in_the_event by_the_time ^the_moment ^had_(?:it|you|we|i) suppos(?:e|ing)
    (?:with|on)_your_(?:permission|consent|approval|confirmation|go-ahead|say-so|ok) should_(?:you|the|it)
    si cuando en_cuanto una_(?:vez|volta) caso quando assim_que se_você dès lorsque une_fois wenn falls sobald sofern ob nachdem zodra если
    就算 即使 万一 除非 每次 经您 如果 如需 如您 如有 如遇 如未 如已 假如 倘 若 一旦 一经 只要 要是 的话 才 即(?!将|刻) (?<![稍随最售然日延天周钟时往])后(?![续台天厨面来边]) (?<![之目提当此])前(?![台往天]|成功|已|[给帮为]您)
    (?<![小及暂临同随届准按超限])时(?![间段候区长效]) 場合 れば たら 次第 면(?=_|$)
  can: >-
    can could may might would should must able *'d needs? requires? eligible possibl[ey] perhaps maybe probably
    pued* podemos podría posso pode* peux peut pouv* pourr* kann* könn* può kan kunt могу можете можно
    可以 可(?!是) 能够 需要 须 支持 できます いただけます 可能 수_있
  will: >-
    will shall going_to *'ll let_me about_to voy va vamos *rá *rán *ré vou vai vais *era *erons *eront werde wird zal
    将(?![您你订该此其这]) (?<![机一])会(?![员议籍]) 预计 겠
  have: >-
    have has had *'ve he ha hemos han j'ai l'ai avons ont habe? haben hat já ya ho abbiamo heb уже already bereits déjà
    已(?![^为帮将把给按经于]{1,3}(?<![您你])的) 咗 ました 済み 했 었 렸
  # Things in general: "Refunds are…", "Cancelled orders…", 已发货的….
  general: >-
    ^(?:and_|but_)?(?!your|the|both|these|those|its|his|all_your)(?:*_)?*[^su']s(?=_(?:are|get|take|go|show|appear|will|can|may|must|usually|that|[a-z]+ed))
    depends? varies 已[^为帮将把给按经于]{1,3}(?<![您你])的 与否 为准 取决 视.{1,6}而定 期间
  been: been being sido été worden stato stata 被
  is: is *'s *'m am está estoy estou queda est ist è
  are: are *'re son sont sind werden são
  was: was were did fue fueron quedó wurden? foi foram
  past: >-
    *[a-df-z]ed agreed sent resent made paid put set reset done taken took given gave gone went got frozen froze held left told written
    withdrawn found ge*(?:t|en) *[a-z]{2}ge*t *iert *[ai]d[oa]s? *ée?s? *ei *at[oa] 了 啦 啰 过(?![敏期程来去])
  ing: "*[a-z]{2}ing *[ae]ndo en_cours 正在 中(?=[。!~]|$) ております"
  now: >-
    now just right_away straight_away immediately ahora acabo agora acabei maintenant viens jetzt gerade soeben sofort
    现在 刚 这就 马上 立即 立刻 我来
  soon: >-
    soon shortly in_a_moment today tomorrow within pronto breve mañana hoy sous_peu bientôt demain kürze
    稍后 尽快 随后 即将 今天 明天 后续 後ほど
  long: years? since_0 months_ago 去年 多年 十年 0年
  then: yesterday ago last earlier previously ayer hier gestern ontem 昨天 上周 之前 此前 于0
  usually: >-
    usually normally typically generally always automatically often every each any all most only policy since
    normalmente suele* généralement normalerweise regel geralmente 一般 通常 自动 所有 均 都会 每 凡 规定 政策 仅
  i: i i'* je j'* ich eu yo ik я 我(?!们) 这边
  we: we we'* our nous notre wir unser* nuestr* noss* 我们 本店
  you: you you'* usted vous você sie ihnen (?<![为帮给替])[您你](?!的)
  your: your su tu votre vos ihre?n? seu sua tuo uw ваш* [您你]的
  forYou: for_you as_requested as_you_asked [为帮给替][您你亲] 协助您
  also: also too(?!_(?:late|early|many|much|long)) as_well additionally on_top también aussi auch também 也 另外 同时 一并 顺便 此外
  still: still remains? unchanged todavía aún toujours ainda 仍 还在 依然 不变
  the: the that this it it's that's both
  of: (?<![您你我好])的
  please: please kindly por_favor veuillez bitte 请 麻烦 ください
  question: "[?¿] 吗 是否 要不要 有没有 ですか ますか しょうか 까요"

subjects:
  staff: >-
    colleagues? teams? teammates? agents? humans? person someone somebody staff managers? supervisors? specialists?
    representatives? reps? advis[eo]rs? engineers? technicians? department experts? operators? co-?workers? owner
    desk reception* office sales billing management associates? consultants? support member_of housekeeping kitchen warehouse crew vet groomer fitter installer adjuster assessor teachers? tutors? coach instructor chef landlord nurse doctor pharmacist plumbers? electrician
    supervisora? técnic* technicien* time(?=_(?:vai|retorn|entr)) compañer* agente asesor* equipo alguien colega* collègue conseill* équipe responsable kolleg* mitarbeiter*
    fachabteilung atendente equipe operatore collega сотрудник* оператор* специалист* менеджер*
    仓库 厨房 后厨 房务 医师 同仁 同事 老师 教练 医生 店员 [货后务术]组 门店 单位 [务后术货]部 人工 真人 专员 专人 客服 人员 主管 经理 店长 团队 部门 师傅 顾问 坐席 负责人 技师 工程师 前台 管家 上级 担当 スタッフ オペレーター 상담원 담당
  outsider: >-
    (?:other|many|some|most|few)_* customers guests people users manufacturer supplier seller vendor bank airline insurer
    employer organi[sz]er promoter council host 厂家 商家 卖家 银行(?!卡) 航司 航空公司 主办方 客人 顾客 用户 其他 部分 很多
  contact: >-
    contact* reach* in_touch (?:get|getting|come)_back let_you_know update_you keep_you follow* call* ring phone hear reply respon[ds]* spoke* speak* retorn* look(?:ing)?_into investigat*
    llam* comunic* rappel* recontact* reviendr* meld* contato ligar contatt* свяж*
    联系 联络 联繫 回电 致电 来电 电话 回复 回覆 答复 跟进 沟通 对接 回访 連絡 연락
  relay: >-
    escalat* forward* pass* notif* inform(?:ed|ing)? alert* flag* loop* relay* shar(?:ed|ing) told asked rais*
    let_(?!you|me|us)(?:*_){1,3}know knows aware briefed messaged heads-up 交代 知会 嘱咐 打.?招呼 已经?知[道晓] [跟和与].{1,8}(?:[说讲]|沟通)[过了好]
    escalad* avis* transmi* weiter* refer* ping* chas(?:e|ed|ing) encaminh* inoltr* переда*
    移交 通报 报给 告诉 留言 交给 同步 反馈 上报 转交 转达 转告 通知 告知 汇报 催 升级给 申し伝 전달
  handoff: >-
    (?:pass|switch|put|rout)*_you transfer* connect* hand(?:ed|ing|off|over)? through join* take_over transfi* transfè* relation verbind* weiterleit*
    转接 切换 转人工 转给 转到 转至 接入 接通 接手 つなぎ 繋ぎ 연결
  approval: >-
    approval review(?:ing)? be_reviewed being_reviewed pending await* waiting sign-off submit* request* queued? aprobación pendiente solicitud validation attente
    demande freigabe beantragt aprovação aguardando solicitação 审核 审批 申请 提交 等待 核准 送审 承認 申請
  granted: approved granted signed_off authori[sz]ed green_light aprobad* approuv* genehmigt aprovad* 批准 同意了 获批 批下来 已获?核准 (?:审核|审批|已经?)通过
  lookup: >-
    check(?:ed|ing)?(?!_(?:in|out|bag)) look(?:ed|ing)? find found locat* search* verif* see seen read retriev* pulled_up calculat*
    understand understood explain* list* mention* noticed? compar* summar* identif* got_(?:the|your|it) 拿到 翻 reviewed remember noted gone_through_(?:your|the) narrowed picked_out receiv* heard recommend* suggest* according
    mirad* revis* encontr* comprob* consult* vérifi* trouv* *prüf* gefunden nachge* controll* trovat* провер*
    查 看 核实 核对 找到 了解 明白 整理 计算 算了 推荐 介绍 说明 建议 记下 知悉 确认过 見つか 收到 记住 提到 確認し 調べ 확인 조회
  failure: >-
    fail* error declin* reject* denied refus* wrong unsuccessful (?:re)?tried attempt* timed_out unfortunately too_late
    impossible leider infelizmente 失败 报错 错误 拒绝 驳回 超时 异常 重试 尝试 出错 失敗
  success: >-
    success* done complete[d]? all_set sorted gone_through went_through taken_care confirmed processed on_(?:its|the|their)_way in_the_(?:post|mail)
    listo hecho éxito correctamente camino fait erledigt erfolgreich unterwegs sucesso feito caminho
    成功 完成 完毕 好了 好啦 搞定 办妥 办好 生效 在路上 完了 완료
  shown: below above here following 如下 以下 下面 上面
  begin: start(?:ed|ing) initiat* begun put_in 发起 启动
  expiry: expir* ran_out sold_out passed_its overdue offline 下班 过期 到期 截止 超过 超出 售完 售罄 满房 [订约]满 结束 停产
  sorry: sorry apolog* thanks? glad lament* désolé* merci gracias danke obrigad* 抱歉 对不起 感谢 谢谢 不好意思

actions:
  refund: >-
    refund(?!able)* reimburs* money repaid revers* back_(?:to|on|in)_(?:your|the) chargeback reembols* reintegr* dinero devuelto
    rembours* *erstatt* geld estorn* rimbors* terugbeta* возврат* возвращ*
    退款 退费 退钱 退还 退回(?!_?[这那]?[0一两二三四五几]?_?[个件台双本盒只套副瓶]) 返还 刷退 退给 退[您你] 原路 退了?0(?![个件台双本盒只套副瓶]) 退到 赔付 钱(?!包) 款项 返金 払い戻 환불
  cancel: >-
    cancel(?!l?able)* terminat* void* unsubscrib* called_off stop* withdr* scrap* ended beendet anul* annul* résili* de_baja storn* *kündig* abgesagt
    geannuleerd отмен* 取消 撤 退订 退掉 终止 作废 解约 退保 拦截 キャンセル 取り消 취소
  return: >-
    return(?!able)* exchang* replac* rma reship* devolución retour* échang* umtausch* umgetauscht troca
    退[回了]?(?=_?[这那]?[0一两二三四五几]_?[个件台双本盒只套副瓶]|[这那][个件台双本盒只套副瓶]) 退货 换货 退换 补发 补寄 重寄 換品 返品 交換
  book: >-
    book(?:ed|s)? reserv(?:e|ed|ing|ad.) schedul* plac(?:e|ed|ing) ordered enrol* regist* sign(?:ed)?_up renew* waitlist (?:is|are|you|you're)_down_for (?:set|put|kept)_aside being_held subscribed purchas*
    agend* réserv(?:é|er)* reserviert gebucht prenotat* 预订 预约 预定 预留 保留 留了 留好 订好 约好 约在 订位 订房 下单 报名 挂号 出票 续费 续期 排上 予約 예약
  change: >-
    reschedul* rebook* mov(?:e|ed|ing) upgrad* downgrad* switch* extend* postpon* swap* shift* push* bump* reassign* add(?:ed|ing)? remov*
    reprogram* déplac* report[ée]* umgebucht verschob* verlegt remarc* spost*
    改签 降级 转为 切换至 改期 改到 改约 改成 改为 换成 换到 调到 挪 升级 升舱 延长 延期 推迟 顺延 加上 加进 加好 加入 加了 去掉 添加 增加
  update: >-
    updat* chang* modif* amend* correct(?:ed)? edit* adjust* sav(?:e|ed) fix* cambi* actualiz* à_jour *ändert aktualisiert alter* atualiz* aggiorn*
    gewijzigd измен* 修改 改动 更改 更新 变更 调整 更正 更换 改好 改过 変更 변경
  send: >-
    send* sent resen[dt]* e-?mail(?:ed|ing) emails(?=_(?:a|an|the)_) texted mailed inbox envi* reenvi* mand* envoy* renvoy* gesendet geschickt invi* отправ*
    发送 下发 开出 (?:邮件|短信|链接|验证码).{0,3}发 传到 传给 推送 发到 发过去 发给 发至 重发 传送 寄至 开具 送信 お送り 전송
  ship: >-
    ship(?:ped|s)? dispatch* transit out_for_delivery expedit* expédi* versand* verschickt despach* spedit* verzonden
    发货 (?<!(?:邮件|短信|链接|验证码).{0,3})发出 寄出 出货 运输 运送 派送 揽收 配送中 発送 발송
  deliver: delivered arrived signed_for entregad* entregó entregue livrée?s? zugestellt 送达 签收 送到 配达
  credit: >-
    wallet vouchers? coupons? discount* credit(?!_card)* waiv* points certificate compensat* promo* goodwill cupón descuento réduction gutschein gutgeschrieben cupom
    券 钱包 红包 积分 折扣 减[了掉] 减免 免了 免掉 免除 补偿 赠送 购物金 クーポン
  pay: charg* pay paid payment deduct* billed cobr* débit* abgebucht 付清 结清 已扣 扣款 扣除 扣费 支付 付款 缴 充值 转账
  delete: delet* eras* wip(?:e|ed) purg* clos(?:e|ed) elimin* supprim* *lösch* exclu[ií]* 删除 注销 清除 清空 削除
  unlock: >-
    reset* unlock* unblock* unfr[eo]* *activat* restor* enabl* resum* reinstat* entsperrt desbloque* débloqu* restablec* réinitialis* zurückgesetzt redefin*
    重置 重设 解锁 解封 解开 解除 解冻 激活 恢复 开启 开通 启用 复机 リセット
  block: block* freez* froze* paus* suspend* lock* disabl* deactivat* (?:on|a)_hold bloqu* gesperrt 冻结 挂失 暂停 停用 停机 锁定 停止
  ticket: ticket case claim complaint disput* logged filed reported reclamación réclamation reklamation chamado 工单 投诉 报修 理赔 立案 案件 登记
  note: (?<!please_)notes? instructions 存档 归档 [存归]入.{0,12}[档个]案 备注 注记 标注

objects:
  address: address* postcode street dirección adresse* *adresse endereço morada indirizzo adres адрес* 地址 寄往 寄到 住所 届け先 주소
  details: phone number e-?mail name contact passengers? teléfono téléphone telefon* 手机号 电话 邮箱 信箱 电邮 姓名 联系方式
  slot: time date slot spot 时间 时段 日期 名额 位子
  order: >-
    orders? bookings? reservations? appointments? subscriptions? accounts? plan card table flights? parcel package membership
    pedido reserva cita commande réservation bestellung termin buchung ordine 订单 账户 账号 会员 套餐 包裹 航班 注文
